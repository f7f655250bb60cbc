(deftable controls
  (name     label      keys       pad  order)
  (console  "Console"  ("grave")  ()   24))
