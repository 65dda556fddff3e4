"""The home box: sensors to activities, and activities to biomarkers."""
