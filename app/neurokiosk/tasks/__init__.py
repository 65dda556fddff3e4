"""From a signal to measures for people, features for models and a quality verdict."""
