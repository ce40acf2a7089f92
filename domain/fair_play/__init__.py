"""Tells a solver's run from a person's. docs/fair-play.md has the measured rates.

    examiner = Examiner(solution, duration)      # once for a round
    findings = examiner.examine(keys, times)     # for each of its players
    case = weigh(recent_rounds)                  # for each player whose findings have signs

A wrong accusation is worse than a missed cheat, so every limit leaves a wide margin.
"""
