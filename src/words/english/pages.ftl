## Pages
