"""From task results to a fused score and an outcome."""
