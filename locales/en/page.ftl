### What is said outside the app: the notices in index.html. These take no arguments.

unsupported-title = { -parlour } can't run in this browser
unsupported = It needs a feature called WebAssembly, which is missing or turned off. Turn it on, or try a new Firefox, Chrome or Safari.
too-old-title = This browser is too old for { -parlour }
too-old = Update this browser, or try another. You need at least Safari 16, Chrome 105 or Firefox 115.
failed-title = { -parlour } couldn't load
failed = Check your internet connection, then reload.
stalled-title = { -parlour } is taking a long time to load
stalled = It will start as soon as it is ready. You can wait, or check your internet connection and reload.
crashed-title = Something went wrong
crashed = { -parlour } has stopped. It wasn't your fault. Reload to keep playing.
update-ready = A new version is ready.
update-now = Update
update-later = Later
