"""The balance lab from Python: how much does experience help? Any executor will do."""

from concurrent.futures import ThreadPoolExecutor

from d2kit.tools.lab import Study, run_study

novice = Study("demo", fight="(zombie 2)")
veteran = Study("demo", fight="(zombie 2)", build="(give-experience 9000)")

with ThreadPoolExecutor(2) as executor:
    before, after = (run_study(study, range(3), executor) for study in (novice, veteran))

assert after.win_rate.value == 1
assert sum(trial.ticks for trial in after.trials) < sum(trial.ticks for trial in before.trials)
