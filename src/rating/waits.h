#pragma once

#include "phone/waits.h"
