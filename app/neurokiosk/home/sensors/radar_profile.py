"""A radar's configuration file, as TI's mmWave Demo Visualizer saves it."""

from dataclasses import dataclass
from pathlib import Path

from neurokiosk.errors import UserError

_MAX_BYTES = 100_000
_LIGHT_M_S = 299_792_458


@dataclass(frozen=True)
class RadarProfile:
    commands: tuple[str, ...]
    frame_period_s: float
    speed_step_m_s: float


def read_profile(path: Path) -> RadarProfile:
    refusal = UserError(
        f"{path} is not a radar profile with profileCfg, frameCfg and sensorStart lines, at 5 to "
        "100 frames a second. Save one with TI's mmWave Demo Visualizer."
    )
    if path.stat().st_size > _MAX_BYTES:
        raise refusal
    lines = map(str.strip, path.read_text("utf-8-sig", errors="replace").splitlines())
    commands = tuple(line for line in lines if line and not line.startswith("%"))
    values = {name: rest for name, *rest in map(str.split, commands)}
    try:
        _, start_ghz, idle_us, _, ramp_us = map(float, values["profileCfg"][:5])
        first_chirp, last_chirp, loops, _, period_ms = map(float, values["frameCfg"][:5])
        chirping_s = loops * (last_chirp - first_chirp + 1) * (idle_us + ramp_us) / 1e6
        speed_step_m_s = _LIGHT_M_S / (start_ghz * 1e9) / (2 * chirping_s)
    except (KeyError, ValueError, ZeroDivisionError):
        raise refusal from None
    if "sensorStart" not in values or not 10 <= period_ms <= 200:
        raise refusal
    return RadarProfile(commands, period_ms / 1000, speed_step_m_s)
