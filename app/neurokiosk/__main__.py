import sys

from neurokiosk.cli.main import main

sys.exit(main())
