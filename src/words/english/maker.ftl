## The sheet maker. Teachers read these, and need know nothing about the program.

# The page's title, and the link to it in the menu.
maker-title = Make your own sheets

# Under the title.
maker-intro = Nothing that you type here leaves this browser.

# What a page says to offer the maker.
#   $link: the message `maker-offer-link`, as a link
maker-offer = { $link } makes a different sheet for every pupil, with your own title, instructions and questions, and an answer key. There is nothing to install.

# That link.
maker-offer-link = The sheet maker

# In place of the form, without JavaScript.
maker-needs-script = The sheet maker needs JavaScript, which is turned off in this browser.

# Over the pictures of the kinds of sheet.
maker-kind = Pick a sheet

# On the button that opens them, after the title of the chosen one.
maker-change = Change sheet

# Over one group of them.
maker-for-playing = To play the game

# Another.
maker-for-reasoning = To reason and predict

# Another.
maker-for-sorting = To sort and count positions

# Another.
maker-for-mapping = To map the whole game

# The question in the picture of a sheet of questions.
maker-sample-question = Which counters can move?

# Over the choices about what the sheet asks.
maker-exercises = How many, and which

# A menu.
maker-level = Level

# Its choice of puzzles of every level.
maker-level-mixed = a mixture

# A box for a number.
maker-versions = How many pupils

# Under it.
maker-versions-hint = Each gets a different sheet. Leave it empty for one.

# A box for how many exercises.
#   $kind: the kind of sheet, as a sheet file names it
maker-how-many =
    { $kind ->
        [puzzles] Puzzles for each pupil
        [symmetry] Pairs for each pupil
        [network] Gaps to fill in
        [counters] Strips of counters, one for each game
       *[other] How many boards
    }

# Under it.
maker-count-hint = More than fit on a page go on to the next.

# A box for how many of those go on one page.
maker-per-page = How many to a page

# A box for the number that decides which exercises are dealt.
maker-seed = Set number

# Under it.
maker-seed-hint = The same number gives the same exercises. It is at the foot of each page.

# A menu of which positions to print.
maker-set = Which boards

# One of its choices.
maker-set-lettered = One of each

# The other.
maker-set-network = Those on the poster

# Over the boards that a teacher has picked for the sheet.
maker-positions = Your own choice of boards

# Over those picked for one question.
maker-position = Boards to show

# The button that opens the boards to pick from, and the title over them.
maker-pick = Pick boards

# Under that title.
maker-pick-hint = Press a board to add it, and again to take it out. A cross marks the empty point.

# In their place, if there are none.
maker-pick-none = There are none to pick. Try another level, rule or size.

# The button that closes them.
maker-pick-done = Done

# Under a board that has been picked, on the button that takes it out.
maker-remove = Take out

# Over the choices about the game.
maker-game = The board, rules and teams

# A menu of rule sets.
maker-rules = The rule about the centre

# Under it.
maker-rules-hint = The centre rule: a counter may go into the centre only from beside the other colour.

# A box for the name of the side with the black counters.
maker-black = Name for the black team

# The same for white.
maker-white = Name for the white team

# Over a teacher's own words.
maker-words = Title and instructions

# A box for the heading on each page.
maker-own-title = Title

# A box for the words under it.
maker-instructions = Instructions

# Over a teacher's own questions.
maker-questions = Your own questions

# Under that.
maker-questions-hint = They come at the end of the sheet.

# A box for one.
maker-ask = Question

# A box for a number.
maker-lines = Lines to write on

# A box for its answer.
maker-answer = Answer, for the key

# A button.
maker-add-question = Add another question

# A button.
maker-remove-question = Remove this question

# Over the choices about paper.
maker-printing = Paper and answer key

# A menu.
maker-paper = Paper

# Its choices.
maker-paper-a4 = A4

# The same.
maker-paper-letter = US Letter

# The same.
maker-paper-a3 = A3

# The same.
maker-paper-tabloid = US Tabloid

# A tick box, which adds blank pages.
maker-two-sided = Keep versions, keys and cut-outs apart, for printing on both sides

# A menu of which pages to preview and download.
maker-part = Pages to print

# One of its choices.
maker-part-all = Sheets and answer key

# Another.
maker-part-questions = Sheets only

# Another.
maker-part-key = Answer key only

# What a screen reader calls the preview and the buttons with it.
maker-preview = Preview and download

# In place of the preview, while there is none.
maker-no-preview = Your sheet will appear here.

# On the preview, which is a button.
maker-enlarge = Enlarge

# A button under the preview.
maker-previous = Previous

# The other.
maker-next = Next

# The button that turns the preview to the answer key.
maker-show-key = Answer key

# The button that deals other exercises.
maker-new-set = New set

# Over the main button, if each pupil has a different sheet.
#   $each (number): how many pages a pupil gets
#   $all (number): how many they get together
maker-pages-each =
    { $each ->
        [one] { $each } page for each pupil, { $all } in all.
       *[other] { $each } pages for each pupil, { $all } in all.
    }

# There, if there is one sheet.
#   $pages (number): how many pages it has
maker-pages-to-copy =
    { $pages ->
        [one] { $pages } page to copy.
       *[other] { $pages } pages to copy.
    }

# After either.
#   $pages (number): how many pages the key has
maker-pages-key =
    { $pages ->
        [one] The answer key adds { $pages } page.
       *[other] The answer key adds { $pages } pages.
    }

# In place of them.
#   $pages (number): how many pages the key has
maker-pages-only-key = Only the { $pages }-page answer key.

# The main button.
maker-download = Download PDF

# The button that opens the PDF to be printed.
maker-print = Print

# The button that puts every choice back as it was at first.
maker-restart = Start again

# The button that copies the page's address, which holds every choice.
maker-share = Copy link

# The button that saves the choices for the `mutorere` program.
maker-save = Save as a sheet file

# By the buttons, while the maker is loading.
maker-status-loading = Getting ready…

# There, while it works.
maker-status-working = Making your sheets…

# There, after a download.
maker-status-saved = Downloaded. This page’s link makes the same sheets and key again.

# There, after Print.
maker-status-opened = The PDF is open in a new tab. Print it from there.

# There, after copying the link.
maker-status-copied = The link is copied. It makes the same sheets and key again.

# There, if the browser would not copy it.
maker-status-not-copied = Copy the link from the browser’s address bar. It makes the same sheets and key again.

# There, if the maker cannot start or has stopped.
maker-status-failed = The sheet maker could not run. Reload the page, or try a newer browser. Your choices are kept in the page’s link.

# Over the form, if it was opened by a damaged link. What could not be used follows.
maker-damaged-link = This link is damaged or incomplete, so check the choices before you print a key.

## The sheet maker: why a choice may disappoint. Each stands beside its control.

# The network is on small paper.
maker-caution-paper = The gaps are too small to draw in on this paper. Choose A3, or six points.

# The network has too many gaps.
#   $most (number): half of its boards
maker-caution-gaps = So many gaps leave too few boards to work from. Try { $most } or fewer.

# A page has too many boards.
#   $most (number): how many are easy to use
maker-caution-crowded = So many to a page makes the boards very small. Try { $most } or fewer.

# A teacher's instructions or questions do not fit on the sheet's own pages.
maker-caution-longer = Your own words add to the pages that each pupil needs.

## The sheet maker: why a choice cannot work. Each stands beside its control.

# When nothing more exact can be said.
maker-wrong = This cannot be used on this sheet. Try something else.

# A question has no words.
maker-wrong-missing = Type the question here.

# A box needs a number.
#   $least: the smallest allowed
#   $most: the largest
maker-wrong-number = Type a whole number from { $least } to { $most }.

# The same, if it may be of any size.
maker-wrong-whole = Type a whole number, such as 7.

# Some text is too long.
#   $limit (number): how many characters are allowed
maker-wrong-length = This is too long. There is room for { $limit } characters.

# The font lacks a letter.
#   $letter: the letter or emoji
maker-wrong-letter = The sheets cannot print “{ $letter }”. Take it out, or use another letter.

# Pasted text holds a control character.
maker-wrong-unseen = This has a hidden character that cannot be printed. Type it afresh in place of pasting it.

# Both teams have one name.
maker-wrong-names = Give the two teams different names.

# There are too few different sheets.
#   $found (number): how many there are
maker-wrong-versions =
    { $found ->
        [one] These choices make only one sheet, so every pupil must have the same. Leave this empty.
       *[other] These choices make only { $found } different sheets. Ask for { $found } or fewer, and let some pupils have the same.
    }

# There are too few puzzles, positions or gaps.
#   $found (number): how many there are
maker-wrong-count = These choices give only { $found }. Ask for no more than that.

# All the pupils' sheets together are too long.
#   $limit (number): how many exercises are allowed
maker-wrong-total = That makes more than { $limit } exercises in all. Choose fewer pupils, or fewer on each sheet.

# A question has too many boards.
#   $limit (number): how many are allowed
maker-wrong-boards = A question can show { $limit } boards. Take some out, or add another question.

# There are too many questions.
#   $limit (number): how many are allowed
maker-wrong-questions = A sheet can have { $limit } questions. Remove some.

# The network of this board is too large to draw.
maker-wrong-points = A board of this size has too many positions for the poster. Choose fewer points.

# The size was changed after boards were picked.
maker-wrong-size = Some of these boards are of another size. Take them out, or change the size back.

# No position has both a right and a wrong move.
maker-wrong-no-puzzles = This game has no such puzzles. Try another level, rule or size.

# The level or the rule was changed after boards were picked.
maker-wrong-not-puzzle = Some of these boards are not puzzles at this level and under this rule. Take them out, and pick again.

# One board was picked with each side to move.
maker-wrong-repeated = One board is here twice, once for each side to move. Take one of the two out.

# Boards were picked as well as the poster's.
maker-wrong-set = You have also picked boards of your own. Take those out, or choose “{ maker-set-lettered }”.

# Random play would go on for ever.
maker-wrong-endless = Under this rule a game can never end. Choose another.

# Under the sheet maker: a link to the licence of its own code.
licence-of-maker = Licence of the sheet maker

# The same, for the font that it has built in.
licence-of-font = Licence of its font

# The same, for Unicode's data on how each language forms plurals.
licence-of-plurals = Licence of its plural rules
