<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wordwren-homework">
    <comment>Wordwren homework</comment>
    <glob pattern="*.wordwren-homework"/>
  </mime-type>
</mime-info>
