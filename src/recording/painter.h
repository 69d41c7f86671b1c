/* The picture of a recorded step. */
#pragma once

#include "draw/canvas.h"
#include "recording/moment.h"
#include "recording/recorded-run.h"

void rt_paint_moment (const RtStepScene *scene, const RtLooks *looks, RtCanvas *canvas,
                      double side);
