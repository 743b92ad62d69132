/** As `emblems.ts`, for vehicles. The table is apart so that the first screen does not load it. */
export const VEHICLE_EMBLEM_ICONS = {
  hoverbike: "aero-bike",
  speeder: "race-car",
  tank: "battle-tank",
  walker: "missile-mech",
  aircraft: "jet-fighter",
  fighter: "starfighter",
  interceptor: "scout-ship",
  freighter: "interceptor-ship",
  warship: "heavy-fighter",
} as const;

export type VehicleEmblemId = keyof typeof VEHICLE_EMBLEM_ICONS;

/** For a vehicle that has chosen none, by its row of `rule/vehicles`. */
export const CRAFT_EMBLEMS = {
  repulsorcraft: "speeder",
  "ground-vehicle": "tank",
  walker: "walker",
  airspeeder: "aircraft",
  starfighter: "fighter",
  transport: "freighter",
  "capital-ship": "warship",
} as const;
