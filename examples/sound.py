"""Rules only ask for sounds, so they can be tested with no speakers."""

from d2kit import SoundAsked
from d2kit.testing import Sandbox

TABLES = """
(defsound squeak :files ("sounds/owl.ogg") :pitch (1.6 2) :reach 10)
(defprefab toy (health :on-death (sound squeak)))
"""

box = Sandbox("demo", tables=TABLES)
box.do("(kill)", target=box.spawn("toy"))
assert box.events(SoundAsked, name="squeak")
