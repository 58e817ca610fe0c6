/* A "title" and a Back button, over "content" that scrolls. Both properties are write-only. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_DETAIL_VIEW (sw_detail_view_get_type ())
G_DECLARE_FINAL_TYPE (SwDetailView, sw_detail_view, SW, DETAIL_VIEW, AdwBin)
