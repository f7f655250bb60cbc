"""The balance lab: the bot plays many seeds, and the results are summed up."""

from d2kit.tools.lab.report import Figure, Report, Trial
from d2kit.tools.lab.runner import run_study
from d2kit.tools.lab.trial import Study

__all__ = ["Figure", "Report", "Study", "Trial", "run_study"]
