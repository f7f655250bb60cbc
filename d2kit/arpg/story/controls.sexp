(deftable controls
  (name    label     keys   pad  order)
  (quests  "Quests"  ("j")  ()   21))
