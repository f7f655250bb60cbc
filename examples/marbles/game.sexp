(defgame
  :title "Marbles"
  :id marbles
  :plugins (spatial)
  :scripts ("rules.py")
  :view-scripts ("screens.py"))
