"""Train, cross-validate and describe the screening model that ships."""
