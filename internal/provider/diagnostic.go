package provider

import (
	"errors"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
)

// A Diagnostic is a warning or an error, in the words of the provider's style. It holds no secret that azmend knows of.
type Diagnostic struct {
	Error bool
	// Path leads to the attribute, if there is one. Text names it too.
	Path typed.Path
	Text string
}

// Diagnostics are those of one call.
type Diagnostics []Diagnostic

// Err joins the errors.
func (all Diagnostics) Err() error {
	var errs []error
	for _, d := range all {
		if d.Error {
			errs = append(errs, errors.New(d.Text))
		}
	}
	return errors.Join(errs...)
}

func (all *Diagnostics) warn(text string) { *all = append(*all, Diagnostic{Text: text}) }

// failed adds an error, if there is one, and reports whether there was.
func (all *Diagnostics) failed(err error) bool {
	if joined, ok := err.(interface{ Unwrap() []error }); ok && isAbout[*typed.Error](err) {
		for _, one := range joined.Unwrap() {
			all.failed(one)
		}
	} else if fault, ok := errors.AsType[*typed.Error](err); ok {
		*all = append(*all, Diagnostic{true, fault.Path, fault.Error()})
	} else if err != nil {
		*all = append(*all, Diagnostic{Error: true, Text: err.Error()})
	}
	return err != nil
}

func isAbout[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// A reporter words what package lifecycle says of one resource.
type reporter struct {
	Diagnostics
	t *Type
	// values tell which variant each object has.
	values object
}

func (r *reporter) add(isError bool, at lifecycle.Location, where, separator, message string) {
	path, name := r.t.form().locate(at, where, r.values)
	if message = r.t.form().reword(message, r.values); name != "" {
		message = name + separator + message
	}
	d := Diagnostic{isError, path, message}
	if !slices.ContainsFunc(r.Diagnostics, func(other Diagnostic) bool { return other.Text == d.Text }) {
		r.Diagnostics = append(r.Diagnostics, d)
	}
}

// rejected is failed for the errors of package lifecycle, with each invalid value on its own attribute.
func (r *reporter) rejected(err error) bool {
	if joined, ok := err.(interface{ Unwrap() []error }); ok && isAbout[*lifecycle.ValueError](err) {
		for _, one := range joined.Unwrap() {
			r.rejected(one)
		}
	} else if invalid, ok := errors.AsType[*lifecycle.ValueError](err); ok {
		r.add(true, invalid.At, invalid.Where, ": ", invalid.Problem)
	} else {
		r.failed(err)
	}
	return err != nil
}

// report adds the diagnostics of a plan or of a result. Each reason for a refusal is followed by the ways on.
func (r *reporter) report(all []lifecycle.Diagnostic, state *lifecycle.State) {
	advice := ""
	for _, d := range all {
		if d.Kind == lifecycle.DiagnosticRefusal && d.Where == "" {
			advice = "\n" + r.t.p.advice(d, state)
		}
	}
	for _, d := range all {
		switch {
		case d.Kind == lifecycle.DiagnosticReplace:
			r.add(false, d.At, d.Where, " forces a replacement: ", d.Message)
		case d.Kind != lifecycle.DiagnosticRefusal:
			r.add(false, d.At, d.Where, ": ", d.Message)
		case d.Where != "":
			r.add(true, d.At, d.Where, ": the change is refused. ", d.Message+advice)
		}
	}
}

// advice says what follows from a refusal, and how the user of this engine gets past it.
func (p *Provider) advice(refusal lifecycle.Diagnostic, state *lifecycle.State) string {
	give := map[typed.Style]string{typed.Terraform: "give it opt_in = ", typed.Pulumi: "give it optIn: "}[p.style]
	text := []string{refusal.Message}
	if slices.Contains(refusal.OptIns, lifecycle.OptInReplace) {
		text = append(text, "To delete the resource and create it again, "+give+`["replace"].`)
	} else if state.IsImported() {
		text = append(text, "An import ends with the first change that is applied. An edit of the opt-ins will do.")
	}
	if slices.Contains(refusal.OptIns, lifecycle.OptInUpdate) {
		text = append(text, "If you know that Azure makes this change in place, "+give+`["update"].`)
	}
	return strings.Join(text, "\n")
}
