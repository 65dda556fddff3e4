# A test may import Flower first, and Flower reads its telemetry switch on import.
import neurokiosk.federation  # noqa: F401
