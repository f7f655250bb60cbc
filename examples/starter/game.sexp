(defgame
  :title $title
  :id $id
  :hero hero
  :start cellar
  :scripts ("rules.py")
  :art-tile-width 128
  :icon "ui/app-icon.png")
