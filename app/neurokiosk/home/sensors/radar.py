"""A TI mmWave radar on its two serial ports, or a capture of its data port."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from neurokiosk.errors import DeviceError, UserError
from neurokiosk.home.sensors.devices import Devices, Preparation, Readings
from neurokiosk.home.sensors.radar_frames import RadarFrame, RadarParser
from neurokiosk.home.sensors.radar_profile import read_profile
from neurokiosk.home.windows import Floats, radar_voxels

_COMMAND_BAUD, _DATA_BAUD = 115_200, 921_600
_ANSWER_S = 5
# These names outlast a replugging, which ttyUSB's numbers do not.
_PORTS = Path("/dev/serial/by-id")
_BRIDGES = ("*CP2105*", "*XDS110*")


def _find_ports() -> list[Path]:
    for bridge in _BRIDGES:
        if len(ports := sorted(_PORTS.glob(bridge))) == 2:
            return ports
    raise DeviceError("No radar was found. Plug it in, or name its ports with --radar-ports.")


def _command(port: Any, command: str) -> None:
    port.write(command.encode() + b"\n")
    deadline_s = time.monotonic() + _ANSWER_S
    while time.monotonic() < deadline_s:
        line = port.readline()
        if b"Done" in line:
            return
        if b"Error" in line or b"not recognized" in line:
            raise DeviceError(
                f"The radar refused '{command.split()[0]}'. Check that the profile is for this "
                "board and its firmware."
            )
    raise DeviceError(
        "The radar does not answer. Check that it runs TI's out-of-box demo, and that its "
        "command port is named first."
    )


def live(devices: Devices) -> Readings[RadarFrame]:
    import serial  # a replay needs no extra

    profile = read_profile(devices.radar_profile)
    parser = RadarParser(speed_step_m_s=profile.speed_step_m_s)
    command_port, data_port = map(str, devices.radar_ports or _find_ports())
    try:
        with (
            serial.Serial(command_port, _COMMAND_BAUD, timeout=1, write_timeout=1) as commands,
            serial.Serial(data_port, _DATA_BAUD, timeout=1) as data,
        ):
            try:
                for command in profile.commands:
                    _command(commands, command)
                while True:
                    for frame in parser.feed(data.read(max(1, data.in_waiting))):
                        yield time.time(), frame
            finally:
                with suppress(OSError):  # it would otherwise go on sensing through a pause
                    commands.write(b"sensorStop\n")
    except OSError as error:
        raise DeviceError(
            "The radar's serial ports cannot be used. Check its cable, and that this user is in "
            "the group dialout."
        ) from error


def replay(path: Path, devices: Devices) -> Readings[RadarFrame]:
    """A capture has no clock, so the profile's frame period is taken."""
    profile = read_profile(devices.radar_profile)
    parser, count = RadarParser(speed_step_m_s=profile.speed_step_m_s), 0
    with path.open("rb") as file:
        while piece := file.read(1 << 16):
            for frame in parser.feed(piece):
                yield count * profile.frame_period_s, frame
                count += 1
    if not count:
        raise UserError(
            f"{path} holds no whole radar frame. Give the raw bytes of an IWR6843's or IWR1443's "
            "data port, a RealSense .bag, or a sound file."
        )


class Preparer(Preparation[RadarFrame]):
    def prepare(self, times_s: list[float], readings: list[RadarFrame]) -> Floats:
        return radar_voxels([frame.points for frame in readings], times_s=times_s)
