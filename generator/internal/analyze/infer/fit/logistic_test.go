package fit

import (
	"math"

	"github.com/azmend/azmend/generator/internal/analyze/infer"
)

// A regression is a sparse logistic regression in which each weight has a normal prior.
type regression struct {
	rows    []row
	columns []*column
}

type row struct {
	positive bool
	// count is how many examples the row stands for.
	count float64
}

type column struct {
	mean, variance float64
	cells          []cell
	weight         float64
}

type cell struct {
	row   int
	value float64
}

func (r *regression) column(mean, variance float64) *column {
	c := &column{mean: mean, variance: variance}
	r.columns = append(r.columns, c)
	return c
}

// set gives a column a value in the last row.
func (r *regression) set(c *column, value float64) {
	c.cells = append(c.cells, cell{len(r.rows) - 1, value})
}

// The search ends when no weight moves by more than tolerance, or after maxSweeps.
const (
	tolerance = 1e-3
	maxSweeps = 200
)

// solve finds the likeliest weights by Newton steps on one column at a time.
func (r *regression) solve() {
	odds := make([]float64, len(r.rows))
	move := func(c *column, step float64) {
		c.weight += step
		for _, x := range c.cells {
			odds[x.row] += step * x.value
		}
	}
	for _, c := range r.columns {
		move(c, c.mean)
	}
	for sweep, largest := 0, math.Inf(1); sweep < maxSweeps && largest > tolerance; sweep++ {
		largest = 0
		for _, c := range r.columns {
			slope, curvature := (c.weight-c.mean)/c.variance, 1/c.variance
			for _, x := range c.cells {
				p := infer.Chance(odds[x.row])
				miss := p
				if r.rows[x.row].positive {
					miss--
				}
				slope += r.rows[x.row].count * miss * x.value
				curvature += r.rows[x.row].count * p * (1 - p) * x.value * x.value
			}
			step := max(-1, min(1, -slope/curvature))
			move(c, step)
			largest = max(largest, math.Abs(step))
		}
	}
}
