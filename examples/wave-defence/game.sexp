(defgame
  :title "Last Light"
  :id last-light
  :scripts ("rules.py")
  :view-scripts ("screens.py")
  :art-tile-width 128
  :icon "ui/app-icon.png"
  :borrows ("tilesets/wilds-ground.*" "tilesets/wilds-decals.*" "tilesets/wilds-props.*"
            "tilesets/wilds-trees.*"
            "sprites/*/hero.*" "sprites/*/skeleton.*" "sprites/*/zombie.*" "sprites/*/gnawer.*"
            "sprites/*/firebolt.*" "sprites/*/portal.*" "sprites/*/brazier.*" "sprites/*/campfire.*"
            "sprites/loot/*" "icons/*" "ui/*" "music/music-crypt.ogg"
            "sounds/hero-*" "sounds/skeleton-*" "sounds/zombie-*" "sounds/gnawer-*"
            "sounds/blade-*" "sounds/swing-light-*" "sounds/step-dirt-*" "sounds/fire-*"
            "sounds/explosion-*" "sounds/gold-*" "sounds/item-*" "sounds/bell-toll.ogg"
            "sounds/click.ogg" "sounds/level-up.ogg" "sounds/potion.ogg"))
