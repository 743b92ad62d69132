// @vitest-environment happy-dom
import { afterEach, expect, it, vi } from "vitest";
import { watchCamera } from "../../src/storage/ui/camera";

afterEach(() => vi.unstubAllGlobals());

function camera({ play = () => new Promise(() => {}), whileAsking = () => {} } = {}) {
  const [stop, watching] = [vi.fn(), new AbortController()];
  const getUserMedia = vi.fn(async () => (whileAsking(), { active: true, getTracks: () => [{ stop }] }));
  vi.stubGlobal("navigator", { mediaDevices: { getUserMedia } });
  vi.stubGlobal("document", { createElement: () => ({ getContext: () => ({}) }) });
  const video = { play: vi.fn(play), videoWidth: 0 };
  const done = watchCamera(video as never, watching.signal, () => {});
  return { stop, getUserMedia, video, done, close: () => watching.abort() };
}

it("plays the picture itself, and lets the camera go even if it never starts", async () => {
  const { video, stop, done, close } = camera();
  await vi.waitFor(() => expect(video.play).toHaveBeenCalled(), 10_000);
  close();
  await done;
  expect(stop).toHaveBeenCalled();
});

it("does not ask for the camera once the panel has closed", async () => {
  const { getUserMedia, done, close } = camera();
  close();
  await done;
  expect(getUserMedia).not.toHaveBeenCalled();
});

it("stops a camera that is granted after the panel has closed", async () => {
  const { video, stop, done, close } = camera({ whileAsking: () => close() });
  await done;
  expect([video.play.mock.calls.length, stop.mock.calls.length]).toEqual([0, 1]);
});

it("fails when the picture cannot play", async () => {
  const { stop, done } = camera({ play: () => Promise.reject(new Error("Refused")) });
  await expect(done).rejects.toThrow("The camera stopped");
  expect(stop).toHaveBeenCalled();
});
