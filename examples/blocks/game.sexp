(defgame
  :title "Blocks"
  :id blocks
  :plugins (engine)
  :players 2
  :scripts ("rules.py")
  :view-scripts ("screens.py"))
