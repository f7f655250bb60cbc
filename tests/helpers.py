from d2kit.testing import do, run_for, run_until

__all__ = ["MONSTERS", "do", "run_for", "run_until"]

MONSTERS = """
(defprefab dummy (faction monsters) (body) (health :max 100))
(defprefab grunt :extends dummy (movement :speed 3) (brain (attack)))
(defprefab hunter :extends grunt (senses :hearing 100))
"""
