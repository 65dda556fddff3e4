"""The staff's pages for the room, the devices and the display."""
