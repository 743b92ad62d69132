export const GAIN_PANEL = "gain-point";
