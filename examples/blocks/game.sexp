(defgame
  :title "Blocks"
  :id blocks
  :plugins (engine)
  :scripts ("rules.py")
  :view-scripts ("screens.py"))
