(deftable controls
  (name    label     keys   pad  order)
  (quests  "Quests"  ("j")  ()   21))

(deftable controls
  (name  keys     pad)
  (skip  ("tab")  ("pad-b")))
