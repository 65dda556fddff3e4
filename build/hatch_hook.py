"""Put the landmark networks, the model packs and the resources into the package."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ShippedFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        sys.path.insert(0, str(root / "build"))
        from networks.fetch import provide_networks

        provide_networks(root / "app" / "neurokiosk" / "landmarks" / "networks")
        # An editable install reads these from the checkout, so that a change shows at once.
        if version != "editable":
            for folder in ("models", "resources"):
                build_data["force_include"][str(root / folder)] = f"neurokiosk/shipped/{folder}"
