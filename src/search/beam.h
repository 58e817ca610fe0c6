/* Finding likely solutions without proof that they are the likeliest, tried ones included. */
#pragma once

#include "search/plan.h"
#include "search/shortlist.h"

/* Offers each solution that it meets once, keeping about `width` openings of each length. */
void sw_beam_search (const SwPlan *plan, guint width, SwOfferFunc offer, gpointer user_data,
                     const SwMonitor *monitor);
