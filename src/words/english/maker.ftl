## The sheet maker. Teachers read these, and need know nothing about the program.

# The page's title, and the link to it in the menu.
maker-title = Make your own sheets

# Under the title.
maker-intro = Pick a sheet, change what you like, and download it to print. It is made in this browser, and nothing that you type is sent anywhere.

# What a page says to offer the maker.
#   $link: the message `maker-offer-link`, as a link
maker-offer = { $link } makes a different sheet for every pupil, with your own title, instructions and questions, and an answer key. There is nothing to install.

# That link.
maker-offer-link = The sheet maker

# In place of the form, without JavaScript.
maker-needs-script = The sheet maker needs JavaScript, which is turned off in this browser.

# Over the pictures of the kinds of sheet.
maker-kind = Pick a sheet

# The question in the picture of a sheet of questions.
maker-sample-question = Which counters can move?

# Over the choices about what the sheet asks.
maker-exercises = What is on it

# A menu.
maker-level = Level

# Its choice of puzzles of every level.
maker-level-mixed = a mixture

# A box for a number.
maker-versions = How many pupils

# Under it.
maker-versions-hint = Each gets a different sheet. Leave it empty for one sheet to copy.

# A box for how many puzzles, boards, pairs, gaps or strips of counters.
maker-count = How many on each sheet

# Under it.
maker-count-hint = More than fit on a page go on to the next.

# A box for how many of those go on one page.
maker-per-page = How many to a page

# In either box while it is empty.
maker-usual = The usual

# A box for the number that decides which exercises are dealt.
maker-seed = Shuffle number

# Under it.
maker-seed-hint = Another number gives other exercises. The foot of each page calls it the seed.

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
maker-game = The game

# A menu of rule sets.
maker-rules = The rule about the centre

# Under it.
maker-rules-hint = The centre rule: a counter may go into the centre only from beside the other colour.

# A box for the name of the side with the black counters.
maker-black = Name for the black team

# The same for white.
maker-white = Name for the white team

# Over a teacher's own words.
maker-words = Your own words

# A box for the heading on each page.
maker-own-title = Title

# A box for the words under it.
maker-instructions = Instructions

# In either box while it is empty.
maker-own-hint = Leave empty to keep the sheet’s own

# Over a teacher's own questions.
maker-questions = Your own questions

# Under that.
maker-questions-hint = They come at the end of the sheet. If they need another page, press Next under the preview to see it.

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
maker-printing = Printing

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
maker-part = Pages

# One of its choices.
maker-part-all = Sheets and answer key

# Another.
maker-part-questions = Sheets only

# Another.
maker-part-key = Answer key only

# What a screen reader calls the preview and the buttons with it.
maker-preview = Preview and download

# A button under the preview.
maker-previous = Previous

# The other.
maker-next = Next

# The main button.
maker-download = Download PDF

# The button that copies the page's address, which holds every choice.
maker-share = Copy link

# The button that saves the choices for the `mutorere` program.
maker-save = Save as a sheet file

# By the buttons, while the maker is loading.
maker-status-loading = Getting ready…

# There, while it works.
maker-status-working = Making your sheets…

# There, after a download.
maker-status-saved = Downloaded. Keep this page’s link, and it will make the same sheets and key again.

# There, after copying the link.
maker-status-copied = The link is copied. It makes the same sheets and key again.

# There, if the browser would not copy it.
maker-status-not-copied = Copy the link from the browser’s address bar. It makes the same sheets and key again.

# There, while a choice cannot work.
maker-status-refused = One of the choices cannot work. Look for the red box.

# There, if the maker cannot start or has stopped.
maker-status-failed = The sheet maker could not run. Reload the page, or try a newer browser. Your choices are kept in the page’s link.

# Over the form, if it was opened by a damaged link. What could not be used follows.
maker-damaged-link = This link is damaged or incomplete, so check the choices before you print a key.

## The sheet maker: why a choice cannot work. Each stands beside its control.

# When nothing more exact can be said.
maker-wrong = This cannot be used on this sheet. Try something else.

# A question has no words.
maker-wrong-missing = Type the question here.

# A box needs a number.
#   $least: the smallest allowed
#   $most: the largest
maker-wrong-number = Type a whole number from { $least } to { $most }.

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
