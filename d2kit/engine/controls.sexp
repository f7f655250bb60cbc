;;; The input actions of every game. A game's own table of this name adds rows, or replaces these.

(deftable controls
  (name        label          keys       pad  order)
  (chat        "Chat"         ("enter")  ()   990)
  (fullscreen  "Full screen"  ("f11")    ()   1000))

;; These have no label, so that no binding can lock a player out of the menus.
(deftable controls
  (name          keys                 pad)

  (pause         ("escape")           ("pad-start"))
  (back          ("escape")           ("pad-b"))
  (confirm       ("enter" "num_enter") ("pad-a"))
  (alternate     ("delete")           ("pad-x"))
  (up            ("up")               ("pad-dpup" "pad-stick-up"))
  (down          ("down")             ("pad-dpdown" "pad-stick-down"))
  (left          ("left")             ("pad-dpleft" "pad-stick-left"))
  (right         ("right")            ("pad-dpright" "pad-stick-right"))
  (previous-page ("pageup")           ("pad-leftshoulder"))
  (next-page     ("pagedown")         ("pad-rightshoulder"))
  (replay-pause  ("space")            ("pad-a"))
  (replay-step   ("period")           ("pad-x"))
  (replay-back   ("comma")            ())
  (inspect       ("f8")               ("pad-guide"))
  (replay-slower ("minus")            ("pad-dpdown"))
  (replay-faster ("equal" "plus")     ("pad-dpup")))
