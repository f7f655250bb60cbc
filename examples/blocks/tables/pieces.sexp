;;; A piece turns about the middle of the square that its rows make.

(deftable pieces
  (name    color      rows)
  (bar     "#4fd6e8"  ("...." "####" "...." "...."))
  (square  "#f2d24b"  ("##" "##"))
  (tee     "#b477f0"  (".#." "###" "..."))
  (ess     "#6bd96b"  (".##" "##." "..."))
  (zed     "#f0605a"  ("##." ".##" "..."))
  (jay     "#5a8cf5"  ("#.." "###" "..."))
  (ell     "#f59c42"  ("..#" "###" "...")))

(defrules blocks
  :lines-a-level 8
  :seconds-a-row (0.8 0.62 0.48 0.36 0.27 0.2 0.145 0.105 0.075 0.05)
  :points (100 300 500 800))

(defrules scores :tally score)
