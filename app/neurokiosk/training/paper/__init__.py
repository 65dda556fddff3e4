"""The UFNet paper, run again beside its published figures. No model here reaches a patient.

The paper is "Accessible, At-Home Detection of Parkinson's Disease via Multi-task Video Analysis".
"""
