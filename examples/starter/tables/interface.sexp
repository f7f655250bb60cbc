;;; The look of the menus and of the bar at the bottom. What is left out is drawn plain.

(defrules interface :art-scale 2 :cursor-tip (4 4) :menu-centre 0.36 :title-music music-crypt)

(defrules hud
  :groove (22 9 596 6)
  :field (22 22 596 54)
  :orb (50 72)
  :orb-radius 60
  :holder-overlap 20)

(deftable interface-art
  (name              picture                    border)
  (panel             "ui/panel.webp"            72)
  (tooltip           "ui/tooltip.png"           20)
  (button            "ui/button.png"            36)
  (button-hover      "ui/button-hover.png"      36)
  (button-pressed    "ui/button-pressed.png"    36)
  (slot              "ui/slot.png"              12)
  (slot-hover        "ui/slot-hover.png"        12)
  (slot-frame        "ui/slot-frame.png"        12)
  (bar-frame         "ui/bar-frame.png"         16)
  (bar-fill          "ui/bar-fill.png"          0)
  (divider           "ui/divider.png"           0)
  (close             "ui/close.png"             0)
  (hud-bar           "ui/hud-bar.png"           0)
  (orb-holder-left   "ui/orb-holder-left.png"   0)
  (orb-holder-right  "ui/orb-holder-right.png"  0)
  (orb-empty         "ui/orb-empty.png"         0)
  (orb-life          "ui/orb-life.png"          0)
  (orb-mana          "ui/orb-mana.png"          0)
  (orb-glass         "ui/orb-glass.png"         0)
  (cursor-point      "ui/cursor-point.png"      0)
  (cursor-attack     "ui/cursor-attack.png"     0)
  (cursor-talk       "ui/cursor-talk.png"       0)
  (cursor-take       "ui/cursor-take.png"       0)
  (backdrop          "ui/backdrop.webp"         0))
