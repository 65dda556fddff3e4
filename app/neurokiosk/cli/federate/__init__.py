"""`neurokiosk federate`: commands for the clinic's server, then those typed on a box."""

COMMANDS = {
    "init": "set up the clinic's certificates and address",
    "serve": "run Flower's SuperLink behind its proxy",
    "enrol": "admit a box, and write its ticket",
    "revoke": "shut a box out",
    "run": "run the stages, or one of them, and show the progress",
    "status": "show the boxes and the progress",
    "stop": "stop after the round that is under way",
    "resume": "go on with rounds that were stopped",
    "join": "on the box: keep the ticket from the clinic",
    "node": "on the box: run its SuperNode",
    "local": "run a whole federation on this machine",
}
