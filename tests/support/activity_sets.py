"""Tiny generated stand-ins for the public activity sets, in their layout."""

import av
import numpy as np

RATE_HZ = 24_000


def body(*, height_m=1.7, width_m=0.45, shins_ahead_m=0.0, focal_px=142.8, distance_m=3.0):
    """A depth frame in millimetres, of a block whose lower third may be nearer."""
    frame = np.zeros((120, 160), np.uint16)
    rows, columns = (round(size * focal_px / distance_m) for size in (height_m, width_m))
    left = 80 - columns // 2
    frame[110 - rows : 110, left : left + columns] = 1000 * distance_m
    frame[110 - rows // 3 : 110, left : left + columns] = 1000 * (distance_m - shins_ahead_m)
    return frame


SEATED = body(height_m=1.2, shins_ahead_m=0.4)


def cloud(random, *, right_m=0.0, away_m=2.0, speed_m_s=0.4, points=12):
    """One radar frame: right, away, up, speed and intensity."""
    return random.normal((right_m, away_m, 0, speed_m_s, 10), (0.1, 0.1, 0.3, 0.05, 1), (points, 5))


def write_sets(folder):
    random = np.random.default_rng(0)
    times_s = np.arange(42) / 10

    def save(file, frames, **arrays):
        (folder / file).parent.mkdir(parents=True)
        offsets = np.cumsum([0, *map(len, frames)])
        np.savez(folder / file, points=np.concatenate(frames), offsets=offsets, **arrays)

    # An arm raise recedes and a squat approaches, which is quick to learn.
    recordings = [(subject, movement) for subject in (1, 2, 3, 4) for movement in (3, 6)]
    subjects, movements = np.repeat(recordings, len(times_s), axis=0).T
    frames = [cloud(random, speed_m_s=0.7 if each == 3 else -0.7) for each in movements]
    save("mars/mars.npz", frames, t=np.tile(times_s, 8), subject=subjects, movement=movements)

    names = [f"Data/{part}/{kind}/a.txt" for part in ("Train", "Test") for kind in ("walk", "jack")]
    frames = [
        cloud(random, away_m=1 + 0.6 * time_s * ("walk" in name))[:, [1, 0, 2, 3, 4]]
        for name in names
        for time_s in times_s
    ]
    recording = np.arange(4).repeat(len(times_s))
    save("radhar/radhar.npz", frames, t=np.tile(times_s, 4), recording=recording, names=names)

    for kind, decay_s in (("sneeze", 0.1), ("rain", 100), ("clock_tick", 0.005)):
        (folder / "esc10" / kind).mkdir(parents=True)
        for fold in range(1, 6):
            fading = np.exp(-np.arange(RATE_HZ // 2) / RATE_HZ / decay_s)
            sound = 0.2 * fading * random.normal(size=len(fading))
            _write_ogg(folder / "esc10" / kind / f"{fold}-a.ogg", sound)

    waving, rising = [body()] * 16, [SEATED] * 8 + [body()] * 8
    (folder / "utd-mhad").mkdir()
    np.savez(
        folder / "utd-mhad" / "utd_mhad.npz",
        depth=[waving, rising] * 2,
        action=[3, 24] * 2,
        subject=[1, 1, 2, 2],
        trial=[1] * 4,
        inertial=random.normal(size=(400, 6)),
        inertial_offsets=np.arange(5) * 100,
    )
    return folder


def _write_ogg(path, sound):
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libopus", rate=RATE_HZ, layout="mono")
        frame = av.AudioFrame.from_ndarray(sound[None].astype(np.float32), "flt", "mono")
        frame.sample_rate = RATE_HZ
        container.mux([*stream.encode(frame), *stream.encode(None)])
