/* What a test says to the touch compositor. The compositor first prints its socket's name. It then
 * reads one SwTouchOrder at a time from standard input, and answers each with a line. */
#pragma once

#define SW_TOUCH_DONE "done"

typedef enum {
  SW_TOUCH_SET_SIZE,
  SW_TOUCH_PRESS,
  SW_TOUCH_MOVE,
  SW_TOUCH_LIFT,
  SW_TOUCH_CANCEL,
} SwTouchVerb;

typedef struct {
  SwTouchVerb verb;
  int finger;
  int x;
  int y;
} SwTouchOrder;
