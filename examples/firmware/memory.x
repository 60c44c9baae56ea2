/* The nRF51822 of the BBC micro:bit, version 1. The last two pages of its flash hold the game. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 254K
  SAVES : ORIGIN = 254K, LENGTH = 2K
  RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}

SAVE_PAGES = ORIGIN(SAVES);
