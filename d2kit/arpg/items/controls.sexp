(deftable controls
  (name       label        keys             pad                order  mode)
  (belt-1     "Belt 1"     ("q")            ("pad-dpleft")     13)
  (belt-2     "Belt 2"     ("e")            ("pad-dpup")       14)
  (belt-3     "Belt 3"     ("r")            ("pad-dpright")    15)
  (belt-4     "Belt 4"     ("f")            ("pad-dpdown")     16)
  (show-loot  "Show loot"  ("lalt" "ralt")  ("pad-leftstick")  17     hold)
  (inventory  "Inventory"  ("i")            ("pad-back")       18)
  (swap-weapons  "Swap weapons"  ("x")  ()  18.5))

;; These act on the item that is pointed at: held with a click, or pressed on a pad.
(deftable controls
  (name         keys                 pad)
  (quick-move   ("lctrl" "rctrl")    ("pad-y"))
  (split-stack  ("lshift" "rshift")  ("pad-righttrigger")))
