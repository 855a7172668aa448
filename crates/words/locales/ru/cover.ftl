# What the web page shows while the game is not running. Each message is one line of plain text.

cover-title = Шашки
cover-no-webgl = Игре нужен WebGL2, а в этом браузере его нет или он выключен. Обновите браузер или включите в нём аппаратное ускорение.
cover-not-loaded = Не удалось загрузить игру. Проверьте соединение и версию браузера и обновите страницу.
cover-stopped = Игра остановилась из-за ошибки. Обновите страницу, чтобы продолжить с последнего хода.
