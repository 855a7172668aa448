# What the web page shows while the game is not running. Each message is one line of plain text.

cover-title = Shashki
cover-no-webgl = The game needs WebGL2, which this browser lacks or has turned off. Update the browser, or turn on its graphics acceleration.
cover-not-loaded = The game could not be loaded. Check the connection and that the browser is up to date, and reload the page.
cover-stopped = The game has stopped after an error. Reload the page to go on from your last move.
