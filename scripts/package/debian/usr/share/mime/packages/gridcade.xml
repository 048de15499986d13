<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridcade-replay">
    <comment>Gridcade replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="gridcade"/>
    <glob pattern="*.gridcade"/>
  </mime-type>
</mime-info>
