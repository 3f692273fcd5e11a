"""Times a training step of the chord network in PyTorch, as a row for the last table of bench-library.

It runs eagerly on every core, and takes the quicker of a whole batch at once and one example at a time.
"""

import statistics
import time
from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import Linear, functional

LANES = 12
INPUTS = 48
CHANNELS = 48
OUTPUTS = 36
BLOCKS = "t1 t2 lanes t4 t8 repeats lanes t16 mean t1 lanes repeats t3 t9"

# From and to examples × frames × lanes × channels.
Block = Callable[[Tensor], Tensor]

layers: list[Linear] = []


def dense(inputs: int, outputs: int, bias: bool = True) -> Linear:
    layers.append(Linear(inputs, outputs, bias=bias))
    return layers[-1]


def time_block(dilation: int) -> Block:
    taps, output = dense(3 * CHANNELS, CHANNELS), dense(CHANNELS, CHANNELS, bias=False)

    def run(state: Tensor) -> Tensor:
        kernel = taps.weight.view(CHANNELS, 3, 1, CHANNELS).permute(0, 3, 1, 2)
        hidden = functional.conv2d(
            state.permute(0, 3, 1, 2), kernel, taps.bias, padding=(dilation, 0), dilation=(dilation, 1)
        )
        return output(hidden.permute(0, 2, 3, 1).relu())

    return run


def lanes_block() -> Block:
    width = 8
    narrow, mix, output = dense(CHANNELS, width), dense(LANES * width, CHANNELS), dense(CHANNELS, CHANNELS, bias=False)

    def run(state: Tensor) -> Tensor:
        rotations = torch.cat([mix.weight.roll(lane * width, 1) for lane in range(LANES)])
        hidden = functional.linear(narrow(state).flatten(2), rotations, mix.bias.repeat(LANES))
        return output(hidden.view_as(state).relu())

    return run


def mean_block() -> Block:
    layer = dense(CHANNELS, CHANNELS)
    return lambda state: layer(state.mean(1, keepdim=True))


def repeats_block() -> Block:
    key, value, output = dense(CHANNELS, 4), dense(CHANNELS, 16), dense(16, CHANNELS, bias=False)

    def run(state: Tensor) -> Tensor:
        frames = torch.arange(state.shape[1])
        distant = (frames[:, None] // 2 - frames[None, ::2] // 2).abs() > 8
        keys = functional.normalize(key(state).flatten(2), dim=2)
        weights = torch.exp(16 * (keys @ keys[:, ::2].mT - 1)) * distant
        attended = weights @ value(state).flatten(2)[:, ::2] / (weights.sum(2, keepdim=True) + 0.002)
        return output(attended.unflatten(2, (LANES, 16)))

    return run


def make_network() -> Block:
    makers = {"lanes": lanes_block, "mean": mean_block, "repeats": repeats_block}
    first, last = dense(INPUTS, CHANNELS), dense(CHANNELS, OUTPUTS)
    blocks = [makers[name]() if name in makers else time_block(int(name[1:])) for name in BLOCKS.split()]

    def run(inputs: Tensor) -> Tensor:
        state = first(inputs)
        for block in blocks:
            state = state + block(functional.rms_norm(state, [CHANNELS], eps=1e-5))
        return last(functional.rms_norm(state, [CHANNELS], eps=1e-5))

    return run


def step_milliseconds(network: Block, batches: tuple[Tensor, ...]) -> float:
    optimiser = torch.optim.AdamW([weights for layer in layers for weights in layer.parameters()], 1e-4, fused=True)
    times = []
    for _ in range(21):
        start = time.perf_counter()
        optimiser.zero_grad()
        for batch in batches:
            (network(batch).square().sum() / 2).backward()
        optimiser.step()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def main() -> None:
    network = make_network()
    examples = torch.rand(5, 800, LANES, INPUTS)
    quickest = min(step_milliseconds(network, examples.split(size)) for size in (5, 1))
    print(f"| PyTorch {torch.__version__} | {quickest:.0f} |")


if __name__ == "__main__":
    main()
