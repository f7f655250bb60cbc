(defgame
  :title "Last Light"
  :id last-light
  :scripts ("rules.py")
  :view-scripts ("screens.py")
  :art-tile-width 128
  :icon "ui/app-icon.png")
