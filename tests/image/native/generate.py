"""Makes the stored outputs with which the tests compare retile's filters and measures.

Run it with a Python that has OpenCV (with ximgproc) and scikit-image, such as Debian's with
python3-opencv and python3-skimage. Each filter gets the stored output of the one before it, so
that a difference shows up in the filter that causes it.
"""

import json
from pathlib import Path

import cv2
import numpy as np
import skimage
from skimage.feature import local_binary_pattern
from skimage.metrics import structural_similarity

HERE = Path(__file__).resolve().parent
ORIGINALS = HERE.parents[2] / "examples" / "originals"
CORNERS = {"chelsea": (112, 72), "coffee": (196, 120)}
WIDTH, HEIGHT = 28, 24


def crop(name, x, y, width=WIDTH, height=HEIGHT):
    return cv2.imread(str(ORIGINALS / f"{name}.png"))[y : y + height, x : x + width].copy()


def grey(picture):
    return cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)


def unsharp(picture, amount):
    return cv2.addWeighted(picture, 1 + amount, cv2.GaussianBlur(picture, (0, 0), 1), -amount, 0)


def guided(picture, radius):
    channels = cv2.split(picture.astype(np.float32) / 255)
    filtered = cv2.merge([cv2.ximgproc.guidedFilter(c, c, radius, 0.01) for c in channels])
    return np.clip(np.rint(filtered * 255), 0, 255).astype(np.uint8)


def enhance(tile, diameter, radius):
    sharp = unsharp(guided(cv2.bilateralFilter(tile, diameter, 40, 40), radius), 0.12)
    return cv2.addWeighted(tile, 0.55, sharp, 0.45, 0)


def threshold(picture):
    mask = cv2.adaptiveThreshold(
        grey(picture), 255, cv2.ADAPTIVE_THRESH_GAUSSIAN_C, cv2.THRESH_BINARY_INV, 11, 2
    )
    square = np.ones((3, 3), np.uint8)
    return cv2.morphologyEx(cv2.morphologyEx(mask, cv2.MORPH_OPEN, square), cv2.MORPH_CLOSE, square)


def similarity(first, second):
    def histogram(picture, channel):
        return cv2.calcHist([picture], [channel], None, [32], [0, 256])

    correlation = np.mean(
        [cv2.compareHist(histogram(first, c), histogram(second, c), cv2.HISTCMP_CORREL) for c in range(3)]
    )
    error = np.abs(first.astype(int) - second).mean()
    ssim = structural_similarity(grey(first), grey(second))
    return {"ssim": ssim, "similarity": 0.5 * ssim + 0.3 * correlation + 0.2 * (1 - error / 255)}


def measure(name, x, y):
    tile, shifted = crop(name, x, y), crop(name, x + 1, y + 2)
    median = cv2.medianBlur(tile, 3)
    denoised = cv2.bilateralFilter(median, 5, 25, 25)
    large = cv2.resize(denoised, (4 * WIDTH, 4 * HEIGHT), interpolation=cv2.INTER_LANCZOS4)
    upscaled = unsharp(large, 0.3)
    mask = threshold(upscaled)
    middle = float(np.median(grey(upscaled)))
    outlines = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    outlines = [outline for outline in outlines if cv2.contourArea(outline) > 0.002 * mask.size]
    pictures = {
        "tile": tile,
        "shifted": shifted,
        "grey": grey(tile),
        "median": median,
        "bilateral": cv2.bilateralFilter(tile, 5, 25, 25),
        "denoise": denoised,
        "upscale": upscaled,
        "threshold": mask,
        "canny": cv2.Canny(grey(upscaled), 0.55 * middle, 1.0 * middle),
        "contours": cv2.drawContours(np.zeros_like(mask), outlines, -1, 255),
        "enhance": enhance(tile, 9, 8),
        "enhance_shrunk": enhance(tile, 3, 2),
        "lbp": local_binary_pattern(grey(tile), 8, 1, "uniform").astype(np.uint8),
    }
    for step, picture in pictures.items():
        cv2.imwrite(str(HERE / f"{name}_{step}.png"), picture, [cv2.IMWRITE_PNG_COMPRESSION, 9])

    def top_row(values):
        return " ".join(f"{value:.3f}" for value in values[0].ravel())

    return {
        **similarity(tile, shifted),
        "contours": [" ".join(map(str, outline.ravel())) for outline in outlines],
        "lab": top_row(cv2.cvtColor(tile.astype(np.float32) / 255, cv2.COLOR_BGR2Lab)),
        "across": top_row(cv2.Sobel(grey(tile), cv2.CV_32F, 1, 0)),
        "down": top_row(cv2.Sobel(grey(tile), cv2.CV_32F, 0, 1)[1:]),
        "laplacian": top_row(cv2.Laplacian(grey(tile), cv2.CV_32F)),
    }


figures = {
    "opencv": cv2.__version__,
    "scikit-image": skimage.__version__,
    "samples": {name: measure(name, x, y) for name, (x, y) in CORNERS.items()},
}
(HERE / "figures.json").write_text(json.dumps(figures, indent=2) + "\n")
