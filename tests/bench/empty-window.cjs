// The floor that the arcade is measured against: one window, and a page that changes on any key.
const { app, BrowserWindow, Menu } = require('electron');

const page = `<html style="height:100%;background:linear-gradient(#124,#fa5)"><p>0</p>
  <script>onkeydown = () => document.querySelector('p').textContent++</script>`;

Menu.setApplicationMenu(null);
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 720, useContentSize: true });
  return window.loadURL(`data:text/html,${encodeURIComponent(page)}`);
});
