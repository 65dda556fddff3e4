"""The kiosk's window. Qt is imported here and nowhere else."""
