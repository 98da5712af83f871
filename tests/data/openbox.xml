<?xml version="1.0" encoding="UTF-8"?>
<!-- No mouse bindings. While a window manager holds up a click, the X server gives the synthetic
     clicks that follow at once the wrong position, for every program alike. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
  <!-- As a panel would. -->
  <margins><bottom>40</bottom></margins>
</openbox_config>
